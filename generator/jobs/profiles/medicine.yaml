field: Medicine, dentistry and pharmacy
origin: model-written
careers:
- name: Physician
  aliases: [doctor, medical doctor, family medicine physician, internist, hospitalist, pediatrician, cardiologist, dermatologist, neurologist, anesthesiologist, radiologist, pathologist, obstetrician, gynecologist, oncologist, general practitioner, primary care provider]
  description: Diagnoses and treats illness and injury, after medical school and a residency in a specialty.
  soc: ["29-1215", "29-1216", "29-1211", "29-1212", "29-1213", "29-1214", "29-1217", "29-1218", "29-1221", "29-1222", "29-1224", "29-1229", "29-1229.01", "29-1229.02", "29-1229.04", "29-1229.05", "29-1229.06"]
  cip: ["51.1201", "51.1202", "51.1102"]
  study_fields: [Medicine, Pre-Medicine, Biology, Biochemistry]
  education: professional
  degree: Doctor of Medicine (MD) or Doctor of Osteopathic Medicine (DO)
  license: state medical license
  interests: ISR
  keywords: [pre med, medical school, hospital, patients, mcat, medicine, med school, premed, md, doc, treat sick people]
  core: [Anatomy, Physiology, Pathology, Pharmacology, Clinical skills, Internal medicine, Biochemistry, Medical microbiology, Immunology, Neuroanatomy, Histology, Human genetics, Surgery, Pediatrics, Obstetrics and gynecology, Psychiatry, Primary care, Emergency medicine, Epidemiology, Medical ethics]
  preparation: [General biology, General chemistry, Organic chemistry, Biochemistry, General physics, Statistics, Psychology, Genetics, Cell biology, Physiology, Calculus, Sociology]
- name: Surgeon
  aliases: [general surgeon, orthopedic surgeon, pediatric surgeon, neurosurgeon, plastic surgeon, trauma surgeon, urologist, ophthalmologist]
  description: Treats injury and disease by operating, after medical school and a surgical residency.
  soc: ["29-1249", "29-1242", "29-1243", "29-1241", "29-1229.03"]
  cip: ["51.1201", "51.1202", "51.1102"]
  study_fields: [Medicine, Pre-Medicine, Biology]
  education: professional
  degree: Doctor of Medicine (MD) or Doctor of Osteopathic Medicine (DO)
  license: state medical license
  interests: IRS
  keywords: [pre med, operating room, medical school, operations, surgery, brain surgeon, heart surgeon]
  core: [Surgery, Anatomy, Physiology, Pathology, Clinical skills, Critical care, Anesthesia, Orthopedics, Emergency medicine, Pharmacology, Internal medicine, Medical imaging, Medical microbiology, Biochemistry, Histology, Embryology, Medical ethics]
  preparation: [General biology, General chemistry, Organic chemistry, Biochemistry, General physics, Statistics, Psychology, Anatomy, Physiology, Genetics, Calculus, Sociology]
- name: Psychiatrist
  aliases: [child psychiatrist, adult psychiatrist, addiction psychiatrist, psychiatry physician]
  description: Diagnoses and treats mental illness as a physician, with medication and therapy.
  soc: ["29-1223"]
  cip: ["51.1201", "51.1202", "51.1102"]
  study_fields: [Medicine, Pre-Medicine, Neuroscience, Biology]
  education: professional
  degree: Doctor of Medicine (MD) or Doctor of Osteopathic Medicine (DO)
  license: state medical license
  interests: ISA
  keywords: [pre med, mental health, brain, medical school]
  core: [Psychiatry, Psychopharmacology, Mental health diagnosis, Psychotherapy, Neurology, Neuroanatomy, Clinical skills, Internal medicine, Pharmacology, Physiology, Pathology, Anatomy, Biochemistry, Addiction treatment, Child psychopathology, Medical ethics]
  preparation: [General biology, General chemistry, Organic chemistry, Biochemistry, General physics, Statistics, Psychology, Psychopathology, Neuroscience, Genetics, Calculus, Sociology]
- name: Physician Assistant
  aliases: [physician associate, pa-c, physician's assistant, certified physician assistant, advanced practice provider]
  description: Examines patients, diagnoses illness and prescribes treatment on a physician's team.
  soc: ["29-1071"]
  cip: ["51.0912"]
  study_fields: [Physician Assistant Studies, Health Sciences, Biology]
  education: master
  degree: Master of Physician Assistant Studies (MPAS)
  license: physician assistant license
  interests: ISR
  keywords: [pre pa, medicine, clinic, patients, pa, pa school]
  core: [Clinical skills, Internal medicine, Pharmacology, Pathophysiology, Anatomy, Physiology, Diagnostic testing, Primary care, Emergency medicine, Surgery, Pediatrics, Obstetrics and gynecology, Psychiatry, Medical microbiology, Evidence-based practice, Medical ethics]
  preparation: [Anatomy and physiology, General biology, Microbiology, General chemistry, Organic chemistry, Biochemistry, Genetics, Statistics, Psychology, Medical terminology]
- name: Anesthesiologist Assistant
  aliases: [certified anesthesiologist assistant, anesthesiology assistant, anesthesia assistant, anaesthesia associate]
  description: Gives anesthesia and monitors patients under an anesthesiologist's direction, in the states that allow the role.
  soc: ["29-1071.01"]
  cip: ["51.0809"]
  study_fields: [Anesthesiologist Assistant, Pre-Medicine, Biology]
  education: master
  interests: RIS
  keywords: [anesthesia, operating room, surgery]
  core: [Anesthesia, Airway management, Anesthesia technology, Pharmacology, Hemodynamic monitoring, Cardiovascular physiology, Respiratory physiology, Anatomy, Pathophysiology, Clinical skills, Electrocardiography, Pain management, Advanced cardiac life support]
  preparation: [General biology, General chemistry, Organic chemistry, Biochemistry, General physics, Anatomy and physiology, Calculus, Statistics]
- name: Dentist
  aliases: [general dentist, associate dentist, dds, dmd, orthodontist, prosthodontist, oral surgeon, oral and maxillofacial surgeon, periodontist, endodontist, pediatric dentist]
  description: Diagnoses and treats problems of the teeth, gums and mouth.
  soc: ["29-1021", "29-1022", "29-1023", "29-1024", "29-1029"]
  cip: ["51.0401", "51.1101"]
  study_fields: [Dentistry, Pre-Dentistry, Biology]
  education: professional
  degree: Doctor of Dental Surgery (DDS) or Doctor of Dental Medicine (DMD)
  license: state dental license
  interests: IRS
  keywords: [teeth, pre dental, braces, dental school]
  core: [Restorative dentistry, Dental anatomy, Prosthodontics, Endodontics, Periodontics, Oral surgery, Oral pathology, Orthodontics, Dental radiography, Dental materials, Head and neck anatomy, Dental local anesthesia, Oral histology and embryology, Dental pharmacology, Community dental health, Physiology, Biochemistry, Medical microbiology]
  preparation: [General biology, General chemistry, Organic chemistry, Biochemistry, General physics, Anatomy and physiology, Microbiology, Statistics]
- name: Pharmacist
  aliases: [clinical pharmacist, staff pharmacist, pharmd, hospital pharmacist, retail pharmacist, pharmacy manager]
  description: Dispenses medications and advises patients and prescribers on their safe use.
  soc: ["29-1051"]
  cip: ["51.2001", "51.1103"]
  study_fields: [Pharmacy, Pre-Pharmacy, Pharmaceutical Sciences, Chemistry]
  education: professional
  degree: Doctor of Pharmacy (PharmD)
  license: pharmacist license
  interests: ICS
  keywords: [medicine, drugs, prescriptions, pre pharmacy, pharmacy school]
  core: [Pharmacotherapy, Pharmacology, Medicinal chemistry, Pharmaceutics, Pharmacokinetics, Pharmacy calculations, Pharmacy practice, Pharmacy law, Pharmaceutical compounding, Medication counseling, Pathophysiology, Pharmacy management, Precision medicine, Toxicology, Biochemistry, Immunology, Biostatistics]
  preparation: [General chemistry, Organic chemistry, General biology, Anatomy and physiology, Microbiology, Biochemistry, Calculus, Statistics, General physics]
- name: Pharmacy Technician
  aliases: [pharmacy tech, certified pharmacy technician, cpht, pharmacy aide, pharmacy assistant, pharmacy clerk, compounding technician]
  description: Prepares prescriptions and manages drug stock under a pharmacist.
  soc: ["29-2052", "31-9095"]
  cip: ["51.0805"]
  study_fields: [Pharmacy Technology, Pharmacy Technician]
  education: certificate
  license: pharmacy technician registration or license
  interests: CRS
  keywords: [prescriptions, drugstore, medicine]
  core: [Pharmacy practice, Pharmacy calculations, Pharmacology for pharmacy technicians, Pharmacy law, Pharmaceutical compounding, Community pharmacy practice, Institutional pharmacy practice, Medication dispensing, Medical terminology, Anatomy and physiology]
- name: Veterinarian
  aliases: [vet, dvm, associate veterinarian, veterinary surgeon, animal doctor, emergency veterinarian]
  description: Diagnoses and treats disease and injury in animals.
  soc: ["29-1131"]
  cip: ["01.8001", "01.1302"]
  study_fields: [Veterinary Medicine, Pre-Veterinary Medicine, Animal Science, Biology]
  education: professional
  degree: Doctor of Veterinary Medicine (DVM)
  license: veterinary license
  interests: IRS
  keywords: [animals, pets, pre vet, horses, dogs, vet school, sick animals]
  core: [Veterinary anatomy and physiology, Small animal medicine, Large animal medicine, Veterinary surgery, Veterinary pathology, Veterinary pharmacology, Veterinary anesthesia, Veterinary imaging, Parasitology, Animal reproduction, Animal nutrition, Zoonotic disease, Immunology, Bacteriology, Virology, Toxicology, Histology]
  preparation: [General biology, General chemistry, Organic chemistry, Biochemistry, General physics, Genetics, Microbiology, Animal science, Animal nutrition, Animal physiology, Statistics]
- name: Optometrist
  aliases: [eye doctor, doctor of optometry, associate optometrist, optometric physician]
  description: Examines eyes, prescribes lenses and treats eye disease.
  soc: ["29-1041"]
  cip: ["51.1701", "51.1108"]
  study_fields: [Optometry, Pre-Optometry, Vision Science, Biology]
  education: professional
  degree: Doctor of Optometry (OD)
  license: optometry license
  interests: ISR
  keywords: [eyes, vision, glasses]
  core: [Clinical refraction, Geometrical and ophthalmic optics, Ocular anatomy and physiology, Ocular disease, Binocular vision, Contact lenses, Ocular pharmacology, Visual perception, Low vision rehabilitation, Neuroanatomy, Pathology, Pharmacology, Anatomy, Physiology]
  preparation: [General biology, General chemistry, Organic chemistry, Biochemistry, General physics, Statistics, Psychology, Microbiology, Anatomy and physiology, Calculus]
- name: Podiatrist
  aliases: [foot doctor, podiatric physician, podiatric surgeon, doctor of podiatric medicine]
  description: Treats conditions of the foot and ankle, with medicine and surgery.
  soc: ["29-1081"]
  cip: ["51.1203", "51.1102"]
  study_fields: [Podiatric Medicine, Pre-Medicine, Biology]
  education: professional
  degree: Doctor of Podiatric Medicine (DPM)
  license: podiatry license
  interests: ISR
  keywords: [feet, ankles, pre med]
  core: [Podiatry, Musculoskeletal anatomy, Biomechanics, Surgery, Orthopedics, Medical imaging, Dermatology, Wound care, Clinical skills, Internal medicine, Anatomy, Physiology, Pathology, Pharmacology, Medical microbiology, Biochemistry]
  preparation: [General biology, General chemistry, Organic chemistry, General physics, Biochemistry, Anatomy and physiology]
- name: Chiropractor
  aliases: [doctor of chiropractic, chiropractic physician, associate chiropractor, sports chiropractor]
  description: Treats back, neck and joint pain with spinal adjustment and exercise.
  soc: ["29-1011"]
  cip: ["51.0101"]
  study_fields: [Chiropractic, Kinesiology, Biology]
  education: professional
  degree: Doctor of Chiropractic (DC)
  license: chiropractic license
  interests: SIR
  keywords: [spine, back pain, adjustments]
  core: [Chiropractic, Musculoskeletal anatomy, Biomechanics, Clinical skills, Medical imaging, Orthopedics, Neuroanatomy, Manual therapy, Therapeutic exercise, Therapeutic modalities, Anatomy, Physiology, Pathology, Biochemistry, Nutrition, Microbiology]
  preparation: [Anatomy and physiology, General biology, General chemistry, Organic chemistry, General physics, Biomechanics, Psychology]
- name: Acupuncturist
  aliases: [licensed acupuncturist, chinese medicine practitioner, acupuncture physician, oriental medicine practitioner]
  description: Treats pain and other complaints with needling and East Asian medicine.
  soc: ["29-1291"]
  cip: ["51.3301", "51.3302"]
  study_fields: [Acupuncture, Traditional Chinese Medicine]
  education: master
  license: acupuncture license
  interests: SRI
  keywords: [needles, holistic, herbs, alternative medicine]
  core: [Acupuncture, Traditional Chinese medicine, Herbal medicine, Integrative medicine, Musculoskeletal anatomy, Anatomy and physiology, Pathophysiology, Clinical skills, Pharmacology, Nutrition, Infection control, Medical ethics]
  preparation: [Anatomy and physiology, General biology, General chemistry, Psychology, Medical terminology]
- name: Naturopathic Physician
  aliases: [naturopath, naturopathic doctor, doctor of naturopathic medicine, naturopathic practitioner]
  description: Gives primary care that stresses diet, lifestyle and botanical remedies, in the states that license the practice.
  soc: ["29-1299.01"]
  cip: ["51.3303"]
  study_fields: [Naturopathic Medicine, Pre-Medicine, Biology]
  education: professional
  degree: Doctor of Naturopathic Medicine (ND)
  interests: ISR
  keywords: [holistic, natural medicine, herbs]
  core: [Integrative medicine, Herbal medicine, Medical nutrition therapy, Clinical skills, Primary care, Diagnostic testing, Manual therapy, Anatomy, Physiology, Pathology, Pharmacology, Biochemistry, Medical microbiology, Immunology]
  preparation: [General biology, General chemistry, Organic chemistry, General physics, Psychology, Anatomy and physiology]
- name: Genetic Counselor
  aliases: [certified genetic counselor, prenatal genetic counselor, cancer genetic counselor, genetics counselor]
  description: Explains inherited disease risk and genetic test results to patients and families.
  soc: ["29-9092"]
  cip: ["51.1509"]
  study_fields: [Genetic Counseling, Genetics, Biology]
  education: master
  license: genetic counselor license
  interests: SIA
  keywords: [dna, genes, families, inherited disease]
  core: [Genetic counseling, Human genetics, Counseling skills, Cytogenetics, Molecular diagnostics, Cancer biology, Genomics, Embryology, Population genetics, Metabolic disorders, Medical ethics, Epidemiology, Research methods]
  preparation: [Genetics, General biology, Biochemistry, Molecular biology, General chemistry, Statistics, Psychology]
