field: Medicine and pharmacy
origin: model-written
skills:
- name: Medicine
  description: Diagnosing, treating and preventing human disease.
  aliases: [clinical medicine, medical science, practice of medicine]
  in_context: [Medicine]
  roles: [physician, medical doctor, physician assistant]
  requires: [Pathophysiology, Pharmacology]
- name: Anatomy
  description: The structure of the body and its organs.
  aliases: [human anatomy, gross anatomy, integumentary system]
  in_context: [anatomical]
  except: [anatomy of a, anatomy of an]
  broader: [Medicine]
- name: Physiology
  description: How the body's organs and systems work.
  aliases: [human physiology, homeostasis, organ systems, body systems, mammalian physiology]
  broader: [Medicine]
  requires: [Biology]
- name: Histology
  description: The microscopic structure of tissues.
  aliases: [microscopic anatomy]
  roles: [histotechnician, histotechnologist]
  broader: [Anatomy]
  requires: [Biology]
- name: Musculoskeletal anatomy
  description: The bones, joints and muscles of the body.
  aliases: [musculoskeletal system, skeletal system, muscular system, functional anatomy, anatomical kinesiology, structural kinesiology, clinical kinesiology, functional kinesiology]
  broader: [Anatomy]
- name: Cardiovascular physiology
  description: How the heart and vessels move blood.
  aliases: [cardiovascular system, circulatory system, cardiac physiology, cardiovascular anatomy and physiology, cardiac anatomy and physiology]
  broader: [Physiology]
  requires: [Anatomy]
- name: Respiratory physiology
  description: How the lungs exchange gases.
  aliases: [respiratory system, pulmonary physiology, gas exchange, cardiopulmonary physiology, cardiopulmonary anatomy and physiology, respiratory anatomy and physiology]
  broader: [Physiology]
  requires: [Anatomy]
- name: Fluid and electrolyte balance
  description: How the body regulates water, salts and acidity.
  aliases: [fluids and electrolytes, fluid and electrolyte, acid-base balance, electrolyte imbalance]
  broader: [Physiology]
  requires: [Anatomy, Chemistry]
- name: Reproductive biology
  description: How the reproductive organs and their hormones work.
  aliases: [reproductive system, reproductive physiology, human reproduction]
  broader: [Physiology]
  requires: [Biology]
- name: Medical terminology
  description: The words and abbreviations used in health care.
  aliases: [medical vocabulary, medical terms, medical abbreviations, terminology for health professions, language of medicine, health care terminology]
  broader: [Health care practice]
- name: Pathophysiology
  description: How disease disturbs the body's normal function.
  aliases: [disease processes, mechanisms of disease, disease mechanisms, pathophysiological, mechanisms of human disease, human diseases, human pathophysiology, pathologic conditions]
  broader: [Medicine]
  requires: [Anatomy, Physiology]
- name: Pathology
  description: Identifying disease from changes in tissues and cells.
  aliases: [histopathology, anatomic pathology, pathobiology]
  except: [speech pathology, language pathology]
  roles: [pathologist]
  broader: [Medicine]
  requires: [Histology, Physiology]
- name: Clinical diagnosis
  description: Working out a patient's condition from the evidence.
  aliases: [differential diagnosis, diagnostic reasoning, diagnosis and treatment, diagnose and treat, medical diagnosis]
  roles: [physician, nurse practitioner, physician assistant]
  broader: [Medicine]
  requires: [Pathophysiology, Health assessment]
- name: Diagnostic testing
  description: Ordering and interpreting medical tests.
  aliases: [lab results, laboratory results, lab values, laboratory values, diagnostic procedures, order laboratory tests, interpret laboratory results]
  in_context: [diagnostic tests]
  broader: [Clinical diagnosis]
  requires: [Physiology]
- name: Primary care
  description: First-contact, continuing care for all ages.
  aliases: [family medicine, family practice, primary health care]
  roles: [family physician, family nurse practitioner]
  broader: [Medicine]
  requires: [Health assessment, Pathophysiology]
- name: Internal medicine
  description: Nonsurgical care of adult diseases.
  aliases: [hospital medicine, adult medicine]
  roles: [internist, hospitalist]
  broader: [Medicine]
  requires: [Pathophysiology, Pharmacology]
- name: Cardiology
  description: Diagnosing and treating heart and vessel disease.
  aliases: [cardiovascular disease, cardiovascular disorders]
  in_context: [heart disease]
  roles: [cardiologist]
  broader: [Internal medicine]
  requires: [Cardiovascular physiology, Pathophysiology]
- name: Cardiac catheterization
  description: Diagnosing and treating the heart through catheters.
  aliases: [cath lab, interventional cardiology, angiography, cardiac cath]
  roles: [cardiovascular technologist]
  broader: [Cardiology]
  requires: [Cardiovascular physiology]
- name: Pulmonology
  description: Diagnosing and treating lung disease.
  aliases: [pulmonary disease, respiratory disease, respiratory disorders, COPD, pulmonary medicine, cardiopulmonary disease, cardiopulmonary pathophysiology, respiratory pathophysiology, pulmonary pathophysiology]
  in_context: [asthma]
  roles: [pulmonologist]
  broader: [Internal medicine]
  requires: [Respiratory physiology, Pathophysiology]
- name: Endocrinology
  description: Hormones, glands and their disorders.
  aliases: [endocrine system, endocrine disorders]
  roles: [endocrinologist]
  broader: [Internal medicine]
  requires: [Physiology]
- name: Gastroenterology
  description: The digestive tract and its disorders.
  aliases: [hepatology]
  roles: [gastroenterologist]
  broader: [Internal medicine]
  requires: [Physiology]
- name: Endoscopy
  description: Examining inner organs with a flexible camera.
  aliases: [colonoscopy, bronchoscopy, endoscopic procedures]
  broader: [Medicine]
  requires: [Anatomy]
- name: Nephrology
  description: Diagnosing and treating kidney disease.
  aliases: [kidney disease, renal disease, renal failure, ESRD]
  roles: [nephrologist]
  broader: [Internal medicine]
  requires: [Fluid and electrolyte balance, Pathophysiology]
- name: Oncology
  description: Diagnosing and treating cancer.
  aliases: [cancer treatment, cancer care, cancer therapy]
  roles: [oncologist]
  broader: [Internal medicine]
  requires: [Pathophysiology]
- name: Hematology
  description: Blood cells, clotting and their disorders.
  aliases: [haematology, blood disorders, clinical hematology]
  in_context: [coagulation]
  roles: [hematologist]
  broader: [Medicine]
  requires: [Physiology]
- name: Infectious diseases
  description: Illnesses caused and spread by microbes.
  aliases: [communicable diseases]
  broader: [Medicine]
  requires: [Microbiology]
- name: Neurology
  description: Diagnosing and treating nervous system disorders.
  aliases: [neurological disorders, epilepsy, neurological conditions]
  roles: [neurologist]
  broader: [Medicine]
  requires: [Neuroanatomy, Pathophysiology]
- name: Psychiatry
  description: Medical treatment of mental illness.
  aliases: [psychiatric evaluation, psychiatric treatment, psychiatric medicine]
  roles: [psychiatrist]
  broader: [Medicine]
  requires: [Psychopathology, Pharmacology]
- name: Pediatrics
  description: Medical care of infants, children and adolescents.
  aliases: [pediatric, paediatrics, paediatric, child health]
  roles: [pediatrician]
  broader: [Medicine]
  requires: [Physiology, Child development]
- name: Geriatrics
  description: Medical care of older adults.
  aliases: [geriatric, geriatric medicine]
  roles: [geriatrician]
  broader: [Medicine]
  requires: [Pathophysiology]
- name: Obstetrics and gynecology
  description: Care of pregnancy and female reproductive health.
  aliases: [obstetrics, gynecology, OB/GYN, OBGYN, obstetric]
  in_context: [women's health]
  roles: [obstetrician, gynecologist]
  broader: [Medicine]
  requires: [Anatomy, Physiology]
- name: Surgery
  description: Treating disease and injury by operation.
  aliases: [surgical procedures, general surgery, surgical techniques]
  roles: [surgeon]
  broader: [Medicine]
  requires: [Anatomy]
- name: Suturing
  description: Closing wounds with stitches or staples.
  aliases: [wound closure, laceration repair, sutures]
  broader: [Surgery]
  requires: [Aseptic technique]
- name: Orthopedics
  description: Treating injuries and disorders of bones and joints.
  aliases: [orthopedic, orthopaedics, orthopaedic, musculoskeletal disorders, joint replacement]
  broader: [Medicine]
  requires: [Musculoskeletal anatomy]
- name: Organ transplantation
  description: Replacing failed organs and managing rejection.
  aliases: [organ transplant, bone marrow transplant, kidney transplant, liver transplant, stem cell transplant, organ donation]
  in_context: [transplant]
  broader: [Surgery]
  requires: [Immunology]
- name: Anesthesia
  description: Preventing pain and awareness during procedures.
  aliases: [anesthesiology, anaesthesia, anesthetics, nurse anesthesia, anesthesia principles]
  roles: [anesthesiologist, nurse anesthetist, CRNA, anesthesiologist assistant]
  broader: [Medicine]
  requires: [Pharmacology, Physiology]
- name: Emergency medicine
  description: Immediate treatment of acute illness and injury.
  aliases: [acute medicine]
  in_context: [urgent care]
  roles: [emergency physician]
  broader: [Medicine]
  requires: [Clinical diagnosis]
- name: Dermatology
  description: The skin and its disorders.
  aliases: [skin disorders, skin diseases]
  roles: [dermatologist]
  broader: [Medicine]
  requires: [Physiology]
- name: Eye care
  description: Examining eyes and correcting vision.
  aliases: [ophthalmology, optometry, ophthalmic, eye exams]
  roles: [optometrist, ophthalmologist, optician]
  broader: [Medicine]
  requires: [Anatomy]
- name: Urology
  description: Treating the urinary tract and male reproductive organs.
  aliases: [urologic, urological]
  roles: [urologist]
  broader: [Medicine]
  requires: [Anatomy, Physiology]
- name: Sleep medicine
  description: Studying sleep and treating its disorders.
  aliases: [sleep disorders, sleep apnea]
  roles: [sleep technologist]
  broader: [Medicine]
  requires: [Physiology]
- name: Integrative medicine
  description: Complementary therapies used beside conventional care.
  aliases: [alternative medicine, complementary therapies]
  roles: [acupuncturist, chiropractor]
  broader: [Medicine]
- name: Medical ethics
  description: Moral questions in patient care and biomedical research.
  aliases: [bioethics, health care ethics, healthcare ethics, clinical ethics, biomedical ethics, medical law and ethics, health care law and ethics, ethics for health professionals]
  broader: [Medicine]
- name: Telehealth
  description: Delivering care remotely by phone or video.
  aliases: [remote patient monitoring, virtual nursing]
  in_context: [telemedicine]
  except: [telehealth benefits, telemedicine benefits, telehealth services and, free telehealth]
  broader: [Medicine]
- name: Clinical research
  description: Studying treatments and diseases in human participants.
  aliases: [clinical trials, translational research, clinical trial design, clinical research methods]
  roles: [clinical research coordinator, clinical research associate, research nurse]
  broader: [Medicine]
  requires: [Research methods, Statistics]
- name: Good clinical practice
  description: Ethical and quality rules for trials in people.
  aliases: [ICH guidelines, ICH-GCP, ICH GCP]
  broader: [Clinical research]
- name: Medical regulatory affairs
  description: Getting drugs and devices approved and keeping them compliant.
  aliases: [FDA regulations, FDA submissions, 510(k), FDA requirements, medical device regulations, drug regulation]
  in_context: [regulatory affairs]
  roles: [regulatory affairs specialist, regulatory affairs manager]
  broader: [Clinical research]
- name: Pharmacology
  description: How drugs act on the body.
  aliases: [pharmacological, pharmacologic, drug action, drug classifications, drug interactions]
  roles: [pharmacologist, pharmacist]
  broader: [Medicine]
  requires: [Physiology, Chemistry]
- name: Pharmacokinetics
  description: How the body absorbs, distributes and clears drugs.
  aliases: [drug metabolism, ADME, PK/PD, biopharmaceutics]
  broader: [Pharmacology]
  requires: [Physiology, Biochemistry]
- name: Pharmacotherapy
  description: Choosing and managing drugs to treat disease.
  aliases: [pharmacotherapeutics, drug therapy, medication therapy management, clinical pharmacy, prescribe medications, prescribing medications]
  roles: [clinical pharmacist]
  broader: [Pharmacology]
  requires: [Pharmacology, Pathophysiology]
- name: Psychopharmacology
  description: How drugs affect mood, thought and behavior.
  aliases: [psychotropic medications, neuropharmacology]
  broader: [Pharmacology]
  requires: [Biological psychology]
- name: Toxicology
  description: How chemicals harm living things.
  aliases: [toxicological, toxicants, neurotoxicology]
  roles: [toxicologist]
  broader: [Pharmacology]
  requires: [Biology, Chemistry]
- name: Drug development
  description: Finding new medicines and bringing them to patients.
  aliases: [drug discovery, drug design, pharmaceutical development]
  broader: [Pharmacology]
  requires: [Pharmacology, Biochemistry]
- name: Pharmacovigilance
  description: Tracking the harms of medicines in use.
  aliases: [drug safety, adverse event reporting, adverse drug reactions]
  broader: [Pharmacology]
  requires: [Pharmacology]
- name: Pharmaceutics
  description: Formulating drugs into usable dosage forms.
  aliases: [drug formulation, dosage forms, pharmaceutical sciences]
  broader: [Pharmacy practice]
  requires: [Organic chemistry]
- name: Pharmacy practice
  description: Preparing and supplying medicines safely.
  aliases: [pharmacy operations, pharmacy technology, pharmacy technician practice]
  roles: [pharmacist, pharmacy technician, pharmacy aide]
  broader: [Medicine]
- name: Medication dispensing
  description: Filling, labeling and checking prescriptions.
  aliases: [filling prescriptions, fill prescriptions, prescription processing, dispense medications, dispensing medications, prescription refills]
  roles: [pharmacy technician]
  broader: [Pharmacy practice]
  requires: [Dosage calculation]
- name: Pharmaceutical compounding
  description: Mixing medicines to order, including sterile preparations.
  aliases: [sterile compounding, IV admixture, USP 797, nonsterile compounding, compounding sterile preparations, intravenous admixture]
  in_context: [sterile products]
  broader: [Pharmacy practice]
  requires: [Dosage calculation, Aseptic technique]
- name: Digestive physiology
  description: How the gut digests and absorbs food.
  aliases: [digestive system, gastrointestinal physiology, digestion and absorption]
  broader: [Physiology]
  requires: [Anatomy]
- name: Renal physiology
  description: How the kidneys filter blood and make urine.
  aliases: [urinary system, kidney function, renal system]
  broader: [Physiology]
  requires: [Anatomy]
- name: Muscle physiology
  description: How muscles contract and tire.
  aliases: [muscle contraction, neuromuscular physiology, skeletal muscle]
  broader: [Physiology]
  requires: [Biology]
- name: Autoimmune and allergic disease
  description: Illness caused by an overactive immune system.
  aliases: [autoimmune diseases, autoimmunity, rheumatology, allergy and immunology, hypersensitivity, immunopathology]
  roles: [rheumatologist, allergist]
  broader: [Internal medicine]
  requires: [Immunology]
- name: Metabolic disorders
  description: Obesity, diabetes and other disturbances of metabolism.
  aliases: [metabolic diseases, metabolic syndrome]
  in_context: [obesity]
  broader: [Internal medicine]
  requires: [Metabolism, Physiology]
- name: Cardiac electrophysiology
  description: Mapping and treating abnormal heart rhythms.
  aliases: [pacemakers, cardiac ablation, EP lab, atrial fibrillation, cardioversion]
  broader: [Cardiology]
  requires: [Electrocardiography]
- name: Cardiothoracic surgery
  description: Operating on the heart, lungs and great vessels.
  aliases: [cardiac surgery, open heart, thoracic surgery, vascular surgery, CVOR, cardiovascular surgery, CABG]
  broader: [Surgery]
  requires: [Surgery, Cardiovascular physiology]
- name: Neurosurgery
  description: Operating on the brain and spine.
  aliases: [neurosurgical, spine surgery]
  roles: [neurosurgeon]
  broader: [Surgery]
  requires: [Surgery, Neuroanatomy]
- name: Minimally invasive surgery
  description: Operating through small openings with cameras and robots.
  aliases: [laparoscopic, laparoscopy, robotic surgery, arthroscopy]
  broader: [Surgery]
  requires: [Surgery]
- name: Plastic surgery
  description: Reconstructing and reshaping the body.
  aliases: [reconstructive surgery, cosmetic surgery, aesthetic medicine, cosmetic injectables]
  roles: [plastic surgeon]
  broader: [Surgery]
  requires: [Surgery]
- name: Otolaryngology
  description: Treating the ears, nose and throat.
  aliases: ['ear, nose and throat']
  in_context: [ENT]
  broader: [Medicine]
  requires: [Anatomy, Pathophysiology]
- name: Podiatry
  description: Treating the foot and ankle.
  aliases: [podiatric, diabetic foot care]
  roles: [podiatrist]
  broader: [Medicine]
  requires: [Musculoskeletal anatomy]
- name: Chiropractic
  description: Treating back and joint pain by manipulation.
  aliases: [spinal manipulation, spinal adjustments, chiropractic technique, chiropractic principles]
  in_context: [Chiropractic]
  roles: [chiropractor]
  broader: [Integrative medicine]
  requires: [Musculoskeletal anatomy]
- name: Reproductive medicine
  description: Diagnosing and treating infertility.
  aliases: [reproductive endocrinology, assisted reproductive technology, assisted reproduction]
  roles: [embryologist]
  broader: [Obstetrics and gynecology]
  requires: [Reproductive biology]
- name: Forensic pathology
  description: Finding the cause of death by examination.
  aliases: [autopsy, autopsies, death investigation, forensic medicine]
  roles: [medical examiner, coroner]
  broader: [Pathology]
  requires: [Pathology]
- name: Precision medicine
  description: Tailoring treatment to a patient's genes and markers.
  aliases: [personalized medicine, pharmacogenomics, pharmacogenetics, genomic medicine]
  broader: [Medicine]
  requires: [Human genetics]
- name: Cell and gene therapy
  description: Treating disease with modified cells and genes.
  aliases: [gene therapy, cell therapy, CAR-T, cellular therapy]
  broader: [Drug development]
  requires: [Molecular biology, Immunology]
- name: Vaccine science
  description: How vaccines are designed and protect people.
  aliases: [vaccinology, vaccine development, vaccine design]
  broader: [Drug development]
  requires: [Immunology]
- name: Antimicrobial therapy
  description: Using antibiotics well and limiting resistance.
  aliases: [antibiotics, antimicrobial stewardship, antibiotic resistance, antimicrobial resistance, antimicrobial agents]
  broader: [Pharmacology]
  requires: [Microbiology]
- name: Pharmacodynamics
  description: How drug dose relates to effect.
  aliases: [dose-response, drug-receptor interactions, receptor pharmacology]
  broader: [Pharmacology]
  requires: [Physiology, Biochemistry]
- name: Pharmacy law
  description: The rules for prescribing and dispensing drugs.
  aliases: [pharmacy regulations, Controlled Substances Act, pharmacy ethics, pharmacy law and ethics]
  broader: [Pharmacy practice]
- name: Medication counseling
  description: Advising patients on how to take their medicines.
  aliases: [medication education, medication adherence, medication teaching, over-the-counter medications]
  roles: [pharmacist]
  broader: [Pharmacy practice]
  requires: [Pharmacology]
- name: Clinical trial operations
  description: Recruiting participants and running study sites.
  aliases: [clinical trial management, clinical monitoring, patient recruitment, case report forms, CTMS]
  roles: [clinical trial manager, clinical research associate]
  broader: [Clinical research]
  requires: [Good clinical practice]
- name: Clinical data management
  description: Collecting and cleaning the data from trials.
  aliases: [electronic data capture, CDISC, SDTM, Medidata]
  roles: [clinical data manager]
  broader: [Clinical research]
  requires: [Clinical research]
- name: History of medicine
  description: How ideas of illness and healing have changed.
  aliases: [medical humanities, narrative medicine, medical history and society]
  broader: [Medicine]
- name: Hypertension and vascular disease
  description: High blood pressure and diseases of the arteries.
  aliases: [hypertension, atherosclerosis, vascular disease, coronary artery disease]
  broader: [Cardiology]
  requires: [Cardiovascular physiology]
- name: Heart failure management
  description: Treating a heart that pumps too weakly.
  aliases: [heart failure, congestive heart failure, cardiomyopathy]
  broader: [Cardiology]
  requires: [Cardiovascular physiology, Pharmacology]
- name: Neurodegenerative disease
  description: Disorders in which nerve cells progressively die.
  aliases: [Parkinson's disease, neurodegeneration, multiple sclerosis, movement disorders]
  broader: [Neurology]
  requires: [Neuroscience]
- name: Brain injury care
  description: Assessing and treating injury to the brain.
  aliases: [traumatic brain injury, acquired brain injury, brain injuries]
  broader: [Neurology]
  requires: [Neuroanatomy]
- name: Blood cancers
  description: Leukemia, lymphoma and their treatment.
  aliases: [leukemia, lymphoma, myeloma, hematologic malignancies]
  broader: [Oncology]
  requires: [Hematology]
- name: HIV medicine
  description: Preventing and treating HIV infection.
  aliases: [HIV/AIDS, antiretroviral, HIV care]
  broader: [Infectious diseases]
  requires: [Microbiology]
- name: Physical medicine and rehabilitation
  description: Medical care that restores function after disability.
  aliases: [physiatry, rehabilitation medicine, PM&R]
  roles: [physiatrist]
  broader: [Medicine]
  requires: [Pathophysiology, Musculoskeletal anatomy]
- name: Preclinical research
  description: Testing drug candidates before human trials.
  aliases: [preclinical, pre-clinical, nonclinical studies, safety pharmacology, IND-enabling]
  broader: [Drug development]
  requires: [Pharmacology]
- name: Drug delivery
  description: Getting medicines to the right place and time.
  aliases: [lipid nanoparticles, nanomedicine]
  in_context: [controlled release, targeted delivery]
  broader: [Pharmaceutics]
  requires: [Organic chemistry, Physiology]
- name: Medical education
  description: Teaching and assessing future clinicians.
  aliases: [health professions education, clinical education, graduate medical education]
  except: [continuing medical education]
  broader: [Medicine]
- name: Health care practice
  description: The work that all who treat and look after patients share.
  aliases: [healthcare practice, clinical practice skills]
- name: Scope of practice
  description: Knowing which tasks the law and one's licence allow.
  broader: [Health care practice]
- name: Critical care
  description: Treating patients whose lives are in immediate danger.
  aliases: [ICU, intensive care, intensive care unit, critical care medicine, critically ill]
  roles: [intensivist]
  broader: [Health care practice]
  requires: [Pathophysiology]
- name: Anatomy and physiology
  description: Structure and function of the human body's cells, tissues and organ systems.
  aliases: [human anatomy and physiology, anatomy/physiology, body structure and function, structure and function of the human body]
  broader: [Anatomy, Physiology]
- name: Clinical skills
  description: Medical interviewing, physical diagnosis and clinical reasoning for student clinicians.
  aliases: [physical diagnosis, history and physical examination, medical interviewing]
  in_context: [Clinical skills, doctoring]
  broader: [Medicine]
  requires: [Anatomy, Physiology]
- name: Pharmacy calculations
  description: Conversions, concentrations, dilutions and days' supply for prescriptions.
  aliases: [pharmaceutical calculations, pharmacy math, pharmaceutical mathematics, pharmacy mathematics]
  broader: [Pharmacy practice]
- name: Community pharmacy practice
  description: Processing prescriptions, insurance claims and inventory in a retail pharmacy.
  aliases: [community pharmacy, retail pharmacy, outpatient pharmacy, ambulatory pharmacy]
  broader: [Pharmacy practice]
- name: Institutional pharmacy practice
  description: Unit-dose distribution, medication orders and formularies in a hospital pharmacy.
  aliases: [hospital pharmacy, institutional pharmacy, inpatient pharmacy, health-system pharmacy]
  broader: [Pharmacy practice]
- name: Pharmacology for pharmacy technicians
  description: Brand and generic drug names, classes, uses and side effects by body system.
  aliases: [pharmacy technician pharmacology, pharmacology for technicians, top 200 drugs]
  broader: [Pharmacology]
- name: Pharmacy management
  description: Staffing, inventory, reimbursement and pharmacoeconomics in a pharmacy.
  aliases: [pharmacy administration, pharmacoeconomics]
  broader: [Pharmacy practice]
- name: Geometrical and ophthalmic optics
  description: Vergence, lenses, prisms and the correction of refractive error.
  aliases: [ophthalmic optics, visual optics, physiological optics, optical theory for opticians]
  broader: [Eye care]
- name: Ocular anatomy and physiology
  description: Structure and function of the eye, orbit and visual pathway.
  aliases: [ocular anatomy, anatomy and physiology of the eye, ocular physiology, anatomy of the eye]
  broader: [Eye care]
- name: Ocular disease
  description: Glaucoma, cataract, and corneal and retinal disease.
  aliases: [ocular pathology, eye diseases, diseases of the eye]
  broader: [Eye care]
  requires: [Ocular anatomy and physiology]
- name: Ocular pharmacology
  description: Diagnostic and therapeutic drugs for the eye.
  aliases: [ophthalmic pharmacology, ophthalmic medications]
  broader: [Eye care]
- name: Clinical refraction
  description: Retinoscopy, keratometry and subjective refraction to find a lens prescription.
  aliases: [retinoscopy, refractometry, clinical optometry, optometric methods]
  broader: [Eye care]
- name: Binocular vision
  description: Eye movements, strabismus, amblyopia and their treatment.
  aliases: [ocular motility, strabismus, orthoptics, vision therapy]
  broader: [Eye care]
- name: Contact lenses
  description: Designing, fitting and evaluating soft and rigid contact lenses.
  aliases: [contact lens fitting, contact lens theory]
  in_context: [Contact lenses]
  broader: [Eye care]
- name: Low vision rehabilitation
  description: Assessing functional vision and teaching the use of magnifiers and adaptive techniques.
  aliases: [vision rehabilitation, low vision therapy, functional vision assessment]
  broader: [Eye care]
- name: Acupuncture
  description: Meridians, point location and needling technique.
  aliases: [acupuncture points, acupuncture techniques, meridian theory]
  broader: [Integrative medicine]
- name: Traditional Chinese medicine
  description: Theory, pulse and tongue diagnosis and treatment principles of East Asian medicine.
  aliases: [Chinese medicine, Oriental medicine, East Asian medicine]
  broader: [Integrative medicine]
- name: Herbal medicine
  description: Medicinal plants, formulas, and their safety and drug interactions.
  aliases: [botanical medicine, herbology, materia medica, pharmacognosy]
  broader: [Integrative medicine]
- name: Veterinary anatomy and physiology
  description: Body systems of dogs, cats, horses and livestock.
  aliases: [animal anatomy and physiology, anatomy and physiology of domestic animals, domestic animal anatomy, veterinary physiology, comparative veterinary anatomy and physiology]
  broader: [Veterinary medicine]
- name: Veterinary pharmacology
  description: Drug classes, dosage calculation and dispensing for animal patients.
  aliases: [animal pharmacology, veterinary pharmacy, pharmacology for veterinary technicians]
  broader: [Veterinary medicine]
- name: Veterinary laboratory procedures
  description: Hematology, urinalysis, cytology and parasite identification on animal samples.
  aliases: [veterinary hematology, veterinary clinical laboratory, veterinary laboratory techniques]
  broader: [Veterinary medicine]
- name: Veterinary office procedures
  description: Records, scheduling, client communication and ethics in an animal hospital.
  aliases: [veterinary practice management, veterinary office management, veterinary hospital procedures]
  broader: [Veterinary medicine]
- name: Veterinary terminology
  description: Word parts, abbreviations and species terms used in animal medicine.
  aliases: [veterinary medical terminology]
  broader: [Veterinary medicine]
- name: Veterinary dentistry
  description: Dental cleaning, charting and radiography for animals.
  aliases: [animal dentistry, small animal dentistry]
  broader: [Veterinary medicine]
